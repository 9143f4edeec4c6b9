#include "classify/tables/contingency.h"

#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>
#include <numeric>

namespace sang {
namespace {

constexpr double kNothing = 1e-9;

double sum(std::span<const double> counts) {
  return std::accumulate(counts.begin(), counts.end(), 0.0);
}

// Gini's impurity times the number of rows.
double impurity(std::span<const double> counts) {
  const double total = sum(counts);
  if (total < kNothing) return 0;
  return total - std::inner_product(counts.begin(), counts.end(), counts.begin(), 0.0) / total;
}

double fall_in(double (*disorder)(std::span<const double>), const Contingency& table) {
  const std::vector<double> totals = table.totals();
  double fall = disorder(totals);
  for (std::size_t branch = 0; branch < table.branches(); ++branch) fall -= disorder(table[branch]);
  return fall > kNothing ? fall / (sum(totals) + table.missing) : 0;
}

}  // namespace

double information(std::span<const double> counts) {
  double bits = x_log_x(sum(counts));
  for (const double count : counts) bits -= x_log_x(count);
  return bits;
}

double Contingency::size(std::size_t branch) const { return sum((*this)[branch]); }

std::vector<double> Contingency::totals() const {
  std::vector<double> totals(labels_);
  for (std::size_t branch = 0; branch < branches(); ++branch)
    std::ranges::transform(totals, (*this)[branch], totals.begin(), std::plus());
  return totals;
}

double Contingency::gain() const { return fall_in(information, *this); }

double Contingency::gini_gain() const { return fall_in(impurity, *this); }

double Contingency::gain_ratio() const {
  std::vector<double> sizes{missing};
  for (std::size_t branch = 0; branch < branches(); ++branch) sizes.push_back(size(branch));
  const double split = information(sizes);
  return split > kNothing ? gain() * sum(sizes) / split : 0;
}

double Contingency::chi_square() const {
  const std::vector<double> of_label = totals();
  const double total = sum(of_label);
  double statistic = 0;
  for (std::size_t branch = 0; branch < branches(); ++branch) {
    const double share = size(branch) / total;
    for (std::size_t label = 0; label < labels_; ++label) {
      const double expected = share * of_label[label];
      const double excess = (*this)[branch][label] - expected;
      if (expected > kNothing) statistic += excess * excess / expected;
    }
  }
  return statistic;
}

double Contingency::log_p_value() const {
  const auto labels = std::ranges::count_if(totals(), [](double n) { return n > kNothing; });
  std::ptrdiff_t used = 0;
  for (std::size_t branch = 0; branch < branches(); ++branch) used += size(branch) > kNothing;
  if (labels < 2 || used < 2) return 0;
  return log_chi_square_tail(chi_square(), (labels - 1) * (used - 1));
}

double log_chi_square_tail(double statistic, std::size_t freedom) {
  const double a = static_cast<double>(freedom) / 2;
  const double x = std::max(statistic, 0.0) / 2;
  using Policy = boost::math::policies::policy<
      boost::math::policies::promote_double<false>,
      boost::math::policies::overflow_error<boost::math::policies::ignore_error>>;
  const double p = boost::math::gamma_q(a, x, Policy());
  if (std::isnormal(p)) return std::log(p);
  // Too small for a double: the first term of its continued fraction.
  return a * std::log(x) - x - std::log(x + 1 - a) - boost::math::lgamma(a, Policy());
}

}  // namespace sang
