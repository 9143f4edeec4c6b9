#include "index/store/journal.h"

#include "index/store/bytes.h"

namespace sang {

std::string encode(const JournalRecord& record) {
  std::string bytes;
  ByteWriter writer(bytes);
  writer.text(record.change);
  writer.text(encode(record.renames));
  for (const auto& [key, given] : record.given) {
    writer.number(key);
    write_given(writer, given);
  }
  return bytes;
}

JournalRecord decode_journal_record(std::string_view bytes) {
  ByteReader reader(bytes);
  JournalRecord record{.change = std::string(reader.text()),
                       .renames = decode_renames(reader.text())};
  while (!reader.at_end()) {
    auto& given = record.given[reader.number()];
    given = read_given(reader);
  }
  return record;
}

}  // namespace sang
