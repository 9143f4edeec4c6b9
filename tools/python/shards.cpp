#include "sang/shards.h"

#include <optional>

#include "tools/json/results.h"
#include "tools/python/shards.h"

namespace sang::python {
namespace {

using shards::Parts;
using Handle = std::pair<shards::Executors::Collection, std::size_t>;

// A Python object with the same methods. They are called while the GIL is released.
class PythonExecutors final : public shards::Executors {
 public:
  explicit PythonExecutors(py::handle object) : object_(object) {}

  Collection map(std::string_view task, const std::vector<Collection>& inputs) override {
    const py::gil_scoped_acquire held;
    return ask<Collection>("map", py::bytes(task), inputs);
  }
  Collection exchange(Collection input, std::size_t parts) override {
    return ask<Collection>("exchange", input, parts);
  }
  Collection cross(Collection left, Collection right) override {
    return ask<Collection>("cross", left, right);
  }
  std::vector<std::string> collect(Collection input) override {
    return ask<std::vector<std::string>>("collect", input);
  }
  void keep(Collection collection) override { ask<void>("keep", collection); }
  void release(Collection collection) override { ask<void>("release", collection); }

 private:
  template <typename Result>
  Result ask(const char* method, const auto&... arguments) {
    const py::gil_scoped_acquire held;
    return object_.attr(method)(arguments...).template cast<Result>();
  }

  py::handle object_;
};

Learning learning_with_params(const Pairs& options) {
  const py::object names = py::module_::import("sang.spark._params").attr("PARAMS_BY_OPTION");
  return Learning(options, names.cast<tools::Wording::KeysByName>());
}

py::bytes packer_for(const Pairs& options) {
  return shards::Packer(Learning(options).analysis).to_bytes();
}

py::bytes pack(std::string_view packer, const py::list& texts,
               const std::vector<std::string>& names, unsigned threads) {
  const TextList given(texts);
  std::string piece;
  call(threads, [&](const Context& context) {
    piece = shards::Packer::from_bytes(packer).pack(given.views(), names, context);
  });
  return piece;
}

py::list run_task(std::string_view task, std::size_t part,
                  const std::vector<std::vector<std::string_view>>& inputs, unsigned threads) {
  std::vector<shards::Piece> pieces;
  call(threads,
       [&](const Context& context) { pieces = shards::run_task(task, part, inputs, context); });
  py::list result;
  for (shards::Piece& piece : pieces)
    result.append(py::make_tuple(piece.address, py::bytes(std::exchange(piece.bytes, {}))));
  return result;
}

py::tuple train(py::handle object, Handle documents, std::string_view packer, const Pairs& options,
                std::size_t shard_count, std::size_t sample) {
  PythonExecutors executors(object);
  const Learning learning = learning_with_params(options);
  std::optional<TrainedModel> model;
  TrainReport report;
  call(1, learning.wording, [&](const Context& context) {
    model = shards::train(executors, {documents.first, documents.second},
                          shards::Packer::from_bytes(packer), learning.train, {shard_count, sample},
                          report, context);
  });
  std::string json;
  write_json(json, report);
  return py::make_tuple(*model, json);
}

std::size_t similar(py::handle object, Handle documents, Handle queries, const Pairs& options,
                    std::size_t k, std::string_view metric, std::optional<double> min_score,
                    std::size_t shard_count) {
  PythonExecutors executors(object);
  const Learning learning = learning_with_params(options);
  const SimilarOptions wanted{.k = k,
                              .metric = Metric::parse(metric),
                              .min_score = min_score,
                              .vectors = learning.train.vectors};
  Parts found{};
  call(1, learning.wording, [&](const Context& context) {
    found = shards::similar(executors, {documents.first, documents.second},
                            {queries.first, queries.second}, wanted, {shard_count}, context);
  });
  return found.collection;
}

py::list read_matches(std::string_view piece) {
  py::list rows;
  for (const auto& [query, matches] : shards::read_matches(piece)) {
    for (std::size_t i = 0; i < matches.size(); ++i)
      rows.append(py::make_tuple(query, matches[i].id, i + 1, matches[i].value));
  }
  return rows;
}

}  // namespace

void define_shards(py::module_& module) {
  module.def("packer_for", &packer_for)
      .def("pack", &pack)
      .def("run_task", &run_task)
      .def("train_on_shards", &train)
      .def("similar_on_shards", &similar)
      .def("read_matches", &read_matches);
}

}  // namespace sang::python
