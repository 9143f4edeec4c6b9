#include "tools/python/calling.h"

#include <atomic>
#include <csignal>
#include <optional>

#include "tools/options/groups.h"
#include "tools/options/keys.h"

namespace sang::python {
namespace {

std::atomic<bool> interrupted;

// Python acts on a signal only between its own instructions, so this takes SIGINT over for a time.
class CatchingInterrupts {
 public:
  CatchingInterrupts() {
    struct sigaction action{};
    action.sa_handler = [](int) { interrupted = true; };
    interrupted = false;
    sigaction(SIGINT, &action, &before_);
  }
  ~CatchingInterrupts() {
    sigaction(SIGINT, &before_, nullptr);
    if (interrupted) PyErr_SetInterrupt();
  }
  CatchingInterrupts(const CatchingInterrupts&) = delete;
  CatchingInterrupts& operator=(const CatchingInterrupts&) = delete;

 private:
  struct sigaction before_{};
};

}  // namespace

py::str to_str(std::string_view text) {
  return py::reinterpret_steal<py::str>(
      PyUnicode_DecodeUTF8(text.data(), static_cast<py::ssize_t>(text.size()), "replace"));
}

tools::Wording keywords(tools::Wording::KeysByName special) {
  special.emplace("--threads", "n_jobs");
  return tools::Wording(tools::Files::allowed, std::move(special));
}

void call(unsigned threads, const tools::Wording& wording, tools::Transcript& transcript,
          const Work& work) {
  const py::module_ reports = py::module_::import("sang._reports");
  try {
    std::optional<CatchingInterrupts> catching;
    if (reports.attr("is_interruptible")().cast<bool>()) catching.emplace();
    const py::gil_scoped_release released;
    transcript.record(wording, {.threads = threads, .cancel = catching ? &interrupted : nullptr},
                      work);
  } catch (const Error&) {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    throw;
  }
  for (const std::string& note : transcript.notes) reports.attr("note")(to_str(note));
  for (const auto& [input, cause] : transcript.skips)
    reports.attr("skip")(to_str(input), to_str(cause));
}

void call(unsigned threads, const tools::Wording& wording, const Work& work) {
  tools::Transcript transcript;
  call(threads, wording, transcript, work);
}

void call(unsigned threads, const Work& work) { call(threads, keywords(), work); }

TextList::TextList(const py::list& texts) {
  views_.reserve(texts.size());
  for (const py::handle each : texts) {
    auto text = py::reinterpret_borrow<py::object>(each);
    const bool is_str = PyUnicode_Check(text.ptr());
    if (!is_str && !PyBytes_Check(text.ptr()) && !text.is_none()) {
      throw py::type_error("the text at index " + std::to_string(views_.size()) + " is of type " +
                           Py_TYPE(text.ptr())->tp_name + ". Give str or bytes.");
    }
    // Asked for its UTF-8, a string would keep a copy for the rest of its life.
    if (is_str && !PyUnicode_IS_ASCII(text.ptr())) {
      text = py::reinterpret_steal<py::object>(
          PyUnicode_AsEncodedString(text.ptr(), "utf-8", "replace"));
      if (!text) throw py::error_already_set();
    }
    views_.push_back(text.is_none() ? std::string_view() : text.cast<std::string_view>());
    held_.append(std::move(text));
  }
}

Learning::Learning(const Pairs& options, tools::Wording::KeysByName special)
    : wording(keywords(std::move(special))) {
  tools::Command command([](tools::Command&) {});
  const std::optional<TrainOptions>& given = tools::train_options(command);
  tools::analysis_options(command, analysis);
  tools::Keys keys(command, wording);
  for (const auto& [key, value] : options) keys.set(key, value);
  train = given.value_or(TrainOptions());
}

}  // namespace sang::python
