#include "engine/disk/terms_stamp.h"

#include <fmt/format.h>

#include "ingest/terms/version.h"

namespace sang {

void save_terms_stamp(ArchiveWriter& archive, const Analysis& analysis) {
  archive.number(kTermsVersion);
  archive.number(probe_terms(analysis.stemmer));
  archive.text(terms_signature());
  archive.text(analysis.stemmer);
}

void check_terms_stamp(ArchiveReader& archive) {
  const auto version = archive.number<std::uint32_t>();
  const auto probe = archive.number<std::uint64_t>();
  const std::string signature = archive.text();
  const std::string stemmer = archive.text();
  if (version == kTermsVersion && (signature == terms_signature() || probe == probe_terms(stemmer)))
    return;
  throw Error(
      fmt::format(R"(its words were found by "{}", and this sang's "{}" finds others. {})",
                  signature, terms_signature(),
                  version > kTermsVersion ? "Use a newer sang." : "Make it again with this sang."));
}

}  // namespace sang
