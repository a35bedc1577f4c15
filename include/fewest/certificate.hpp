// Evidence for a bound or an "impossible". docs/certificates.md says what each kind shows.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace fewest {

struct Proof {
  std::string kind;
  std::map<std::string, std::vector<std::uint64_t>, std::less<>> lists = {};
};

struct Certificate {
  /// One for each target, or one for a sheet.
  std::vector<Proof> proofs;
};

struct Verification {
  /// Each has the value of the command's exit code.
  enum class Result : std::uint8_t { verified = 0, rejected = 1, no_certificate = 3 };
  Result result = Result::verified;
  /// What was confirmed, or the claim or step that fails.
  std::string reason;
};

}  // namespace fewest
