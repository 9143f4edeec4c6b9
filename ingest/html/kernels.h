#pragma once

namespace sang::html {

[[nodiscard]] constexpr bool is_visible(char c) { return static_cast<unsigned char>(c) > ' '; }

/// The scanner's inner loops, compiled for one instruction set. Each returns the first position in
/// [at, end) that it looks for, or `end`, and reads nothing outside that range.
struct Kernels {
  const char* (*find)(const char* at, const char* end, char wanted);

  /// White space, '/', '>' or `also`.
  const char* (*find_name_end)(const char* at, const char* end, char also);

  /// A '<' that is followed by '/' or '!': all that can matter within a script or a style.
  const char* (*find_closer)(const char* at, const char* end);

  /// A byte above U+0020.
  const char* (*find_visible)(const char* at, const char* end);

  /// Copies text to `out` up to what cannot be copied as it is: '&', a control character, or a
  /// space that no visible byte follows. May overwrite all `end - at` bytes of `out`.
  const char* (*copy_plain)(const char* at, const char* end, char* out);
};

/// The best kernels for this processor. Ask once for a page, not once for a call.
[[nodiscard]] const Kernels& best_kernels();

}  // namespace sang::html
