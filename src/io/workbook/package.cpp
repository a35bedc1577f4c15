#include "io/workbook/package.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fewest/error.hpp>
#include <filesystem>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/stream.hpp"

namespace fewest::workbook {
namespace {

constexpr const char* damaged = "the zip archive is damaged or cut off";

/// The one spelling of a part's name, which may be relative, in any case, and with %20 for a space.
std::string part_name(const std::string& folder, std::string name) {
  std::ranges::replace(name, '\\', '/');
  for (std::size_t i = 0; (i = name.find('%', i)) != std::string::npos && i + 2 < name.size(); ++i)
    if (unsigned byte = 0;
        std::from_chars(&name[i + 1], &name[i + 3], byte, 16).ptr == &name[i + 3])
      name.replace(i, 3, 1, static_cast<char>(byte));
  return lower_case((std::filesystem::path(folder) / name).lexically_normal().string());
}

}  // namespace

Package::Package(std::string_view bytes) : packed_(bytes.size()) {
  constexpr std::size_t most_parts = 65'535;
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!zip_) {
    zip_source_free(source);
    throw InputError(damaged);
  }
  for (zip_stat_t part; zip_stat_index(zip_.get(), parts_.size(), 0, &part) == 0;) {
    limits::require_at_most(parts_.size() + 1, most_parts, "parts or more in a zip archive");
    if (!parts_.emplace(part_name("/", part.name), part).second)
      throw InputError("the zip archive has two parts named " + in_quotes(part.name));
  }
}

std::string Package::unpack(const std::string& part) {
  // Real sheets pack some ten times over, and a bomb a thousand.
  constexpr std::uint64_t greatest_ratio = 100;
  constexpr std::uint64_t harmless_bytes = 8'000'000;
  if (!has(part)) throw InputError("the workbook lacks its part " + in_quotes(part));
  const zip_stat_t& entry = parts_.at(part);
  limits::require_at_most(entry.size, unpacked_bytes, "bytes when unpacked");
  limits::require_at_most(unpacked_ += entry.size, unpacked_bytes, "bytes when unpacked");
  if (unpacked_ > harmless_bytes && unpacked_ / greatest_ratio > packed_)
    throw InputError(fmt::format("too large: {} bytes unpack to {}, and the limit is {} times over",
                                 packed_, unpacked_, greatest_ratio));
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
      zip_fopen_index(zip_.get(), entry.index, 0), zip_fclose);
  if (!file) throw InputError(fmt::format("cannot unpack it: {}", zip_strerror(zip_.get())));
  std::string bytes(static_cast<std::size_t>(entry.size), '\0');
  // Only a read past the end tests the checksum.
  if (char more = 0; zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
                     zip_fread(file.get(), &more, 1) != 0)
    throw InputError(damaged);
  return bytes;
}

XmlDocument Package::xml(const std::string& part) {
  std::string bytes = unpack(part);
  try {
    return parse_xml(as_text(std::move(bytes)));
  } catch (const InputError& error) {
    throw error.at("part " + in_quotes(part));
  }
}

Links Package::links_of(const std::string& part) {
  const std::string folder = part.substr(0, part.rfind('/') + 1);
  const XmlDocument list = xml(folder + "_rels/" + part.substr(folder.size()) + ".rels");
  Links links;
  for (const auto& link : children_named(list.root(), "Relationship")) {
    const std::string type = link.attribute("Type").value();
    links.by_id[link.attribute("Id").value()] = links.by_type[type.substr(type.rfind('/') + 1)] =
        part_name(folder, link.attribute("Target").value());
  }
  return links;
}

}  // namespace fewest::workbook
