#include "engine/sources/reading.h"

#include <algorithm>
#include <mutex>
#include <optional>
#include <utility>

#include "engine/sources/unpacker.h"
#include "index/data/parallel.h"
#include "ingest/containers/container.h"

namespace sang {
namespace {

// A job is enough documents that handing it between threads costs nothing.
constexpr std::size_t kJobDocuments = 32;
constexpr std::size_t kJobBytes = 1 << 20;
constexpr std::size_t kJobsPerWorker = 4;
// A document needs some ten times its size while it is read, so only this much of large ones may
// be under way.
constexpr std::size_t kLargeBytesAtOnce = std::size_t{24} << 20;

class Reader {
 public:
  Reader(const Reading& reading, const Context& context) : reading_(reading), context_(context) {}

  void read() {
    std::size_t next = 0;
    stream(reading_.count, reading_.count, [&](Item& item) {
      if (next == reading_.count) return false;
      item.is_member = false;
      item.file = reading_.locate(item.number = next++);
      return true;
    });
    for (const Item& container : containers_) unpack(container);
  }

 private:
  struct Slot {
    Item item;
    std::optional<std::string> failure;
    bool is_container = false;
  };
  struct Job {
    std::vector<Slot> slots;
    std::size_t size = 0;
  };

  static RecordOptions fields_of(const Item& item) {
    return item.file.fields != nullptr ? *item.file.fields : RecordOptions();
  }

  void unpack(const Item& container) {
    std::size_t passed_over = 0;
    const ContainerContext options{fields_of(container),
                                   reading_.wants_labels && container.file.has_own_labels,
                                   [&](std::string_view note) {
                                     const std::scoped_lock lock(reporting_);
                                     context_.note(note);
                                   },
                                   [&] { ++passed_over; }, reading_.headings};
    std::optional<Unpacker> unpacker;
    std::optional<std::string> failure;
    const auto next = [&](Item& item) {
      try {
        if (!unpacker) unpacker.emplace(container.number, container.file, options, context_);
        return unpacker->next(item);
      } catch (const Error& error) {
        // One odd file does not stop a whole folder.
        const bool was_named = container.file.under == 0;
        if (error.kind() == Error::Kind::cancelled || error.kind() == Error::Kind::system ||
            (error.kind() == Error::Kind::usage && was_named))
          throw;
        failure = error.what();
        return false;
      }
    };
    if (reading_.container_begins) reading_.container_begins(container.number);
    stream(SIZE_MAX, 0, next);
    if (failure) skip(container, *failure);
    for (; passed_over > 0 && reading_.passed_over; --passed_over) reading_.passed_over();
    if (reading_.container_ends) reading_.container_ends(container.number);
  }

  // `total` is for the progress report.
  void stream(std::size_t most, std::size_t total, const std::function<bool(Item&)>& next) {
    const Context workers = most > 1 ? context_ : serial(context_);
    const std::size_t job_count = kJobsPerWorker * worker_count(workers);
    const std::size_t per_job = std::min(kJobDocuments, most / job_count + 1);
    for (bool more = true; more;) {
      std::vector<Job> jobs(job_count);
      std::vector<std::string> buffers(worker_count(workers));
      std::size_t large_bytes = 0;
      const auto produce = [&](std::size_t number) {
        Job& job = jobs[number];
        job.slots.resize(per_job);
        job.size = 0;
        for (std::size_t bytes = 0;
             more && job.size < per_job && bytes < kJobBytes && large_bytes < kLargeBytesAtOnce;
             ++job.size) {
          Item& item = job.slots[job.size].item;
          more = next(item);
          if (!more) break;
          const std::size_t size = item.is_member ? item.member.bytes.size() : item.file.size;
          bytes += size;
          large_bytes += size > kJobBytes / 4 ? size : 0;
        }
        return job.size > 0;
      };
      const auto work = [&](std::size_t number, unsigned worker) {
        for (std::size_t i = 0; i < jobs[number].size; ++i) {
          process(jobs[number].slots[i], number * kJobDocuments + i, worker, buffers[worker]);
        }
      };
      const auto consume = [&](std::size_t number) {
        const std::scoped_lock lock(reporting_);
        for (std::size_t i = 0; i < jobs[number].size; ++i)
          finish(jobs[number].slots[i], number * kJobDocuments + i);
        context_.progress(reading_.stage, done_ += jobs[number].size, total);
      };
      parallel_stream(workers, {job_count, produce, work, consume});
      if (large_bytes >= kLargeBytesAtOnce && reading_.drained) reading_.drained();
    }
  }

  void process(Slot& slot, std::size_t number, unsigned worker, std::string& buffer) const {
    Item& item = slot.item;
    slot.failure.reset();
    slot.is_container = false;
    try {
      if (item.is_member && !item.member.damage.empty()) throw Error(item.member.damage);
      if (item.is_member) return reading_.work(item, item.member.bytes, number, worker);
      if (item.file.bytes != nullptr) {
        const std::string_view bytes = *item.file.bytes;
        slot.is_container =
            !item.file.is_text &&
            is_container(item.file.name, bytes.substr(0, kHeadBytes), fields_of(item));
        if (!slot.is_container) reading_.work(item, bytes, number, worker);
        return;
      }
      std::optional<InputFile> opened;
      InputFile& input =
          item.file.pipe ? item.file.pipe->file : opened.emplace(item.file.name, buffer, context_);
      slot.is_container = is_container(format_name(item.file), input.head(), fields_of(item));
      if (!slot.is_container) reading_.work(item, input.whole(), number, worker);
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::failed) throw;
      slot.failure = error.what();
    }
  }

  void finish(const Slot& slot, std::size_t number) {
    if (slot.failure) {
      skip(slot.item, *slot.failure);
    } else if (slot.is_container) {
      containers_.push_back({.number = slot.item.number, .file = slot.item.file});
    } else {
      reading_.consume(slot.item, number);
    }
  }

  void skip(const Item& item, std::string_view cause) const {
    context_.skip(item.place(), cause);
    if (reading_.skipped) reading_.skipped(item);
  }

  const Reading& reading_;
  const Context& context_;
  std::vector<Item> containers_;
  std::size_t done_ = 0;
  std::mutex reporting_;  // Notes come from the producer, and the context takes one call at a time.
};

}  // namespace

std::size_t slot_count(std::size_t workers) { return workers * kJobsPerWorker * kJobDocuments; }

void read_all(const Reading& reading, const Context& context) { Reader(reading, context).read(); }

}  // namespace sang
