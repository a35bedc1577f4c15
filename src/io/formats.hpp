// What the tables of formats for grids and for sheets share.
#pragma once

#include <algorithm>
#include <fewest/read.hpp>

#include "core/text.hpp"
#include "io/stream.hpp"

namespace fewest {

template <class Read>
struct Format {
  std::string_view name;
  /// Extensions that settle the format, with a space on each side.
  std::string_view extensions = {};
  /// Null where only a name can tell.
  bool (*recognises)(std::string_view) = nullptr;
  Read read = nullptr;
};

template <class Formats>
std::vector<std::string> names_of(const Formats& formats) {
  std::vector<std::string> names;
  for (const auto& format : formats) names.emplace_back(format.name);
  return names;
}

/// The format that the options or the extension settle; null if only the content can tell.
template <class Formats>
auto named_format(const Formats& formats, const Source& source, const ReadOptions& options)
    -> decltype(formats.data()) {
  const bool asked = !options.format.empty() && options.format != "auto";
  const std::string extension = " " + source.extension() + " ";
  for (const auto& format : formats)
    if (asked ? format.name == options.format
              : format.extensions.find(extension) != std::string_view::npos)
      return &format;
  if (asked)
    throw InputError(in_quotes(options.format) + " is not a format; the formats are " +
                     joined(names_of(formats), ", "));
  return nullptr;
}

template <class Formats>
auto recognised_format(const Formats& formats, std::string_view text) -> decltype(formats.data()) {
  for (const auto& format : formats)
    if (format.recognises && format.recognises(text)) return &format;
  return nullptr;
}

/// With its encoding and any Markdown fence taken off, and the lines to `skip` left empty, so that
/// the others keep their numbers.
std::string text_to_read(std::string bytes, const ReadOptions& options);

}  // namespace fewest
