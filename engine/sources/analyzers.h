#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "ingest/terms/analyzer.h"

namespace sang {

/// Analyzers that are not in use. One that has met the common words is many times as quick on a
/// single document as a new one. Safe to share between threads.
class AnalyzerPool {
 public:
  explicit AnalyzerPool(Analysis analysis) : analysis_(std::move(analysis)) {}

  [[nodiscard]] std::unique_ptr<Analyzer> take() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty())
      return std::make_unique<Analyzer>(model_ ? *model_ : model_.emplace(analysis_));
    std::unique_ptr<Analyzer> analyzer = std::move(idle_.back());
    idle_.pop_back();
    return analyzer;
  }

  void give_back(std::unique_ptr<Analyzer> analyzer) {
    if (!analyzer || analyzer->has_grown_large()) return;
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(analyzer));
  }

 private:
  Analysis analysis_;
  std::mutex mutex_;
  std::optional<Analyzer> model_;
  std::vector<std::unique_ptr<Analyzer>> idle_;
};

/// An analyzer for each thread of one operation that turns out to need one.
class Analyzers {
 public:
  explicit Analyzers(AnalyzerPool& pool) : pool_(pool) {}
  explicit Analyzers(const Analysis& analysis)
      : own_(std::make_unique<AnalyzerPool>(analysis)), pool_(*own_) {}
  ~Analyzers() {
    for (auto& analyzer : analyzers_) pool_.give_back(std::move(analyzer));
  }
  Analyzers(const Analyzers&) = delete;
  Analyzers& operator=(const Analyzers&) = delete;

  Analyzer& operator[](unsigned worker) {
    if (!analyzers_[worker]) analyzers_[worker] = pool_.take();
    return *analyzers_[worker];
  }
  [[nodiscard]] std::size_t size() const { return analyzers_.size(); }
  /// Gives their memory back.
  void reset() { analyzers_ = decltype(analyzers_)(size()); }

 private:
  // Asking reads a file.
  static std::size_t cores() {
    static const unsigned count = std::max(1U, std::thread::hardware_concurrency());
    return count;
  }

  std::unique_ptr<AnalyzerPool> own_;
  AnalyzerPool& pool_;
  std::vector<std::unique_ptr<Analyzer>> analyzers_{cores()};
};

}  // namespace sang
