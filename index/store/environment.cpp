#include "index/store/environment.h"

#include <rocksdb/file_system.h>

#include <filesystem>
#include <thread>

namespace sang {
namespace {

thread_local bool keeps_sorted_files = false;

class StoreFiles : public rocksdb::FileSystemWrapper {
 public:
  StoreFiles() : FileSystemWrapper(rocksdb::FileSystem::Default()) {}
  [[nodiscard]] const char* Name() const override { return "StoreFiles"; }

  rocksdb::IOStatus DeleteFile(const std::string& path, const rocksdb::IOOptions& options,
                               rocksdb::IODebugContext* debug) override {
    if (keeps_sorted_files && path.ends_with(".sst")) return rocksdb::IOStatus::OK();
    return FileSystemWrapper::DeleteFile(path, options, debug);
  }

  // RocksDB writes, syncs and parses a file of its options for each opening and each new table,
  // which takes longer than a small commit. Nothing reads that file, and failing to write it is no
  // error.
  rocksdb::IOStatus NewWritableFile(const std::string& path, const rocksdb::FileOptions& options,
                                    std::unique_ptr<rocksdb::FSWritableFile>* file,
                                    rocksdb::IODebugContext* debug) override {
    if (std::filesystem::path(path).filename().native().starts_with("OPTIONS-"))
      return rocksdb::IOStatus::NotSupported();
    return FileSystemWrapper::NewWritableFile(path, options, file, debug);
  }
};

// RocksDB's pools of threads do not survive fork(), and a child would wait for them for ever. Jobs
// are rare here, so each gets a thread of its own. Closing a database waits for its jobs.
class NoPools : public rocksdb::EnvWrapper {
 public:
  NoPools() : EnvWrapper(rocksdb::NewCompositeEnv(std::make_shared<StoreFiles>())) {}

  void Schedule(void (*job)(void*), void* argument, Priority /*pool*/, void* /*tag*/,
                void (* /*cancel*/)(void*)) override {
    std::thread(job, argument).detach();
  }
  int UnSchedule(void* /*tag*/, Priority /*pool*/) override { return 0; }
  void IncBackgroundThreadsIfNeeded(int /*count*/, Priority /*pool*/) override {}
};

}  // namespace

KeepSortedFiles::KeepSortedFiles() { keeps_sorted_files = true; }

KeepSortedFiles::~KeepSortedFiles() { keeps_sorted_files = false; }

rocksdb::Env* rocks_environment() {
  // Never destroyed, as a program may keep a database until it exits.
  static auto* const environment = new NoPools;
  return environment;
}

}  // namespace sang
