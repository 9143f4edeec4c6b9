#include <string>

#include "classify/learner.h"

namespace sang {

Learner auto_learner();
Learner svm_learner();
Learner logistic_learner();
Learner perceptron_learner();
Learner naive_bayes_learner();
Learner complement_bayes_learner();
Learner bernoulli_bayes_learner();
Learner centroid_learner();
Learner knn_learner();
Learner tree_learner();
Learner bayes_network_learner();
Learner mlp_learner();

const std::vector<Learner>& registry() {
  static const std::vector<Learner> learners{
      auto_learner(),
      svm_learner(),
      logistic_learner(),
      perceptron_learner(),
      naive_bayes_learner(),
      complement_bayes_learner(),
      bernoulli_bayes_learner(),
      centroid_learner(),
      knn_learner(),
      tree_learner(),
      bayes_network_learner(),
      mlp_learner(),
  };
  return learners;
}

const Learner& find_learner(std::string_view name) {
  std::string names;
  for (const Learner& learner : registry()) {
    if (name.empty() || learner.info.name == name) return learner;
    names += (names.empty() ? "" : ", ") + learner.info.name;
  }
  throw Error::usage("there is no learner \"" + std::string(name) + "\". There are: " + names +
                     ".");
}

VectorSettings classifier_vectors() {
  VectorSettings settings;
  settings.max_features = 600'000;  // Beyond this a model grows, and gains nothing.
  settings.singles_up_to = 200'000;
  settings.places = {4, 2, 1.5, 0.25};

  return settings;
}

VectorSettings presence_vectors() {
  VectorSettings settings;
  settings.max_features = 50'000;  // A rarer term has too little gain to be chosen.
  settings.weighting = Weighting::binary;
  settings.normalize = false;
  return settings;
}

}  // namespace sang
