#include <algorithm>
#include <array>

#include "sang/text_vectorizer.h"
#include "tools/commands/definitions.h"
#include "tools/options/keys.h"
#include "tools/python/calling.h"
#include "tools/python/shards.h"

namespace sang::python {
namespace {

using Labels = std::vector<std::vector<std::string>>;

void raise(const Error& error) {
  // In the order of `Error::Kind`.
  constexpr std::array kNames{"Error",         "UsageError", "Error",
                              "NotFoundError", "BusyError",  "StorageError"};
  py::set_error(
      py::module_::import("sang._reports").attr(kNames.at(static_cast<int>(error.kind()))),
      to_str(error.what()));
}

tools::Wording keywords_of(const Database& database) {
  tools::Wording wording = keywords({{"--db", "path"}, {"--from", "from_"}, {"--text", "texts"}});
  wording.spare(database.folder().string());
  return wording;
}

// Returns the results as a JSON array.
py::bytes run(const Database& database, const std::string& name, const Pairs& options,
              const py::list& texts, const std::optional<Labels>& labels, unsigned threads) {
  static const std::vector<tools::CommandDefinition> definitions = tools::command_definitions();
  const auto found = std::ranges::find(definitions, name, &tools::CommandDefinition::name);
  if (found == definitions.end()) throw Error::usage("there is no command " + name + ".");
  tools::Command command(found->define);
  tools::Wording wording = keywords_of(database);
  tools::Keys keys(command, wording);
  for (const auto& [key, value] : options) keys.set(key, value);
  const TextList given(texts);
  if (labels && labels->size() != texts.size()) throw Error::usage("give a label for each text.");
  for (std::size_t i = 0; command.input != nullptr && i < texts.size(); ++i) {
    std::string text(given.views()[i]);
    if (labels) {
      keys.add({"", std::move(text), (*labels)[i]});
    } else {
      command.input->texts.push_back(std::move(text));
    }
  }
  tools::Transcript transcript;
  call(threads, wording, transcript, [&](const Context& context) {
    tools::Session session{database, transcript, context};
    command.run(session);
  });
  return transcript.array();
}

py::tuple fit_model(const py::list& texts, Labels labels, const Pairs& options, unsigned threads) {
  Learning learning(options, {{"--set", "settings"}});
  for (const auto& row : labels) {
    for (const std::string& label : row) learning.wording.spare(label);
  }
  const TextList given(texts);
  std::optional<TrainedModel> model;
  TrainReport report;
  call(threads, learning.wording, [&](const Context& context) {
    model = TrainedModel::fit(given.views(), std::move(labels), learning.train, learning.analysis,
                              context, &report);
  });
  std::string json;
  write_json(json, report);
  return py::make_tuple(*model, json);
}

py::tuple probabilities(const TrainedModel& model, const py::list& texts, unsigned threads) {
  const TextList given(texts);
  Probabilities found;
  call(threads,
       [&](const Context& context) { found = model.probabilities(given.views(), context); });
  return py::make_tuple(to_array(std::move(found.values)), to_array(std::move(found.best)),
                        to_array(std::move(found.assigned)));
}

void save(const TrainedModel& model, const std::string& file, bool include_documents) {
  tools::Wording wording = keywords();
  wording.spare(file);
  call(1, wording, [&](const Context&) { model.save(file, {include_documents}); });
}

py::tuple to_arrays(Vectors vectors) {
  return py::make_tuple(to_array(std::move(vectors.values)), to_array(std::move(vectors.columns)),
                        to_array(std::move(vectors.offsets)));
}

py::tuple fit_vectorizer(const py::list& texts, const Pairs& options, bool with_vectors,
                         unsigned threads) {
  const Learning learning(options);
  const TextList given(texts);
  std::optional<TextVectorizer> vectorizer;
  Vectors vectors;
  call(threads, learning.wording, [&](const Context& context) {
    vectorizer = TextVectorizer::fit(given.views(), learning.train.vectors, learning.analysis,
                                     context, with_vectors ? &vectors : nullptr);
  });
  return py::make_tuple(*vectorizer, to_arrays(std::move(vectors)));
}

py::tuple transform(const TextVectorizer& vectorizer, const py::list& texts, unsigned threads) {
  const TextList given(texts);
  Vectors vectors;
  call(threads,
       [&](const Context& context) { vectors = vectorizer.transform(given.views(), context); });
  return to_arrays(std::move(vectors));
}

template <typename Fitted>
auto pickling() {
  return py::pickle([](const Fitted& fitted) { return py::bytes(fitted.to_bytes()); },
                    [](const py::bytes& bytes) { return Fitted::from_bytes(bytes); });
}

void define(py::module_& module) {
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const Error& error) {
      raise(error);
    }
  });
  module.attr("version") = version();

  py::class_<Database>(module, "Database")
      .def(py::init([](const std::string& folder) { return Database(folder); }))
      .def("run", &run)
      .def("model", [](const Database& database, unsigned threads) {
        std::optional<TrainedModel> model;
        call(threads, keywords_of(database),
             [&](const Context& context) { model = database.model(context); });
        return *model;
      });
  py::class_<TrainedModel>(module, "Model")
      .def_static("fit", &fit_model)
      .def_static("load", [](const std::string& file) { return TrainedModel::load(file); })
      .def("save", &save)
      .def("probabilities", &probabilities)
      .def_property_readonly("labels", &TrainedModel::labels)
      .def_property_readonly("allows_several", &TrainedModel::allows_several)
      .def("to_bytes", [](const TrainedModel& model) { return py::bytes(model.to_bytes()); })
      .def_static("from_bytes", &TrainedModel::from_bytes)
      .def(pickling<TrainedModel>());
  py::class_<TextVectorizer>(module, "Vectorizer")
      .def_static("fit", &fit_vectorizer)
      .def("transform", &transform)
      .def("terms", &TextVectorizer::terms)
      .def("__len__", &TextVectorizer::size)
      .def(pickling<TextVectorizer>());
  define_shards(module);
}

}  // namespace
}  // namespace sang::python

PYBIND11_MODULE(_core, module) { sang::python::define(module); }
