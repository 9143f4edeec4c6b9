#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tools/options/wording.h"
#include "tools/output/transcript.h"

// What it takes to call the library from Python.
namespace sang::python {

namespace py = pybind11;

/// For a caller of Python, who knows the `special` options by other keywords than their keys.
[[nodiscard]] tools::Wording keywords(tools::Wording::KeysByName special = {});

using Work = std::function<void(const Context&)>;

/// Runs `work` without the GIL, so that Ctrl-C stops it. The transcript's notes are then logged,
/// and its skips become warnings.
void call(unsigned threads, const tools::Wording& wording, tools::Transcript& transcript,
          const Work& work);
void call(unsigned threads, const tools::Wording& wording, const Work& work);
/// For work that has no options.
void call(unsigned threads, const Work& work);

/// Strings or bytes as UTF-8, for as long as this lives. None is an empty text.
class TextList {
 public:
  explicit TextList(const py::list& texts);
  [[nodiscard]] Texts views() const { return views_; }

 private:
  py::list held_;
  std::vector<std::string_view> views_;
};

/// A command's options, as `_arguments.flatten` gives them.
using Pairs = std::vector<std::pair<std::string, std::string>>;

/// Those of `train`, and of how text is read.
struct Learning {
  explicit Learning(const Pairs& options, tools::Wording::KeysByName special = {});
  tools::Wording wording;
  TrainOptions train;
  AnalysisOptions analysis;
};

/// Hands the memory of `values` to NumPy.
template <typename T>
py::array_t<T> to_array(std::vector<T> values) {
  auto* kept = new std::vector<T>(std::move(values));
  const py::capsule owner(kept, [](void* each) { delete static_cast<std::vector<T>*>(each); });
  return py::array_t<T>(static_cast<py::ssize_t>(kept->size()), kept->data(), owner);
}

/// File names in messages may be any bytes.
[[nodiscard]] py::str to_str(std::string_view text);

}  // namespace sang::python
