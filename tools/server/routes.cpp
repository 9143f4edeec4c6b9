#include "tools/server/routes.h"

#include <fmt/format.h>

#include "tools/commands/definitions.h"
#include "tools/json/rules.h"
#include "tools/options/groups.h"
#include "tools/options/keys.h"

namespace sang::server {
namespace {

using tools::Command;
using tools::Session;

// To upload a removed document is to want it back.
void define_upload(Command& command) {
  tools::index_command().define(command);
  tools::Wording wording(tools::Files::refused);
  tools::Keys(command, wording).set("restore", "true");
}

void define_tree(Command& command) {
  const auto& options = tools::train_options(command);
  command.action([&](Session& session) {
    session.console.print_json(
        session.database.grow_tree(options.value_or(TrainOptions()), session.context));
  });
}

void define_learners(Command& command) {
  command.action([](Session& session) {
    for (const LearnerInfo& learner : learners()) session.console.print_json(learner);
  });
}

std::vector<Route> all_routes() {
  using namespace tools;
  using enum Route::Answer;
  using enum Route::Access;
  using enum Route::Pace;
  return {
      {"POST", "/api/classify", "Say which label each document should have", one_or_list,
       "Prediction", model, by_size, classify_command().define},
      {"POST", "/api/similar", "Find the stored documents nearest to each document", list, "Match",
       database, query, similar_command().define},
      {"POST", "/api/text", "Show what is read from each document", list, "Text", model, query,
       text_command().define, /*needs_documents=*/false},
      {"GET", "/api/documents", "List or search the documents, and count their labels", object,
       "DocumentList", database, slow, list_command().define},
      {"POST", "/api/documents", "Add documents", report, "IndexReport", change, slow,
       define_upload, /*needs_documents=*/false},
      {"GET", "/api/documents/{id}", "Get a document's text and weighted terms", object, "Document",
       database, slow, show_command().define},
      {"DELETE", "/api/documents/{id}", "Remove a document, or a folder of them", report, "Removal",
       change, slow, remove_command().define},
      {"POST", "/api/labels", "Set, clear or rename labels, or undo the last change", report,
       "LabelReport", change, slow, label_command().define},
      {"POST", "/api/review", "Find documents to label, wrong labels, and copies", list, "Finding",
       database, slow, review_command().define},
      {"POST", "/api/clusters", "Find topics, and remember them for labelling", list, "Cluster",
       change, slow, cluster_command().define},
      {"POST", "/api/rules", "Find association rules", list, "Rule", database, slow,
       rules_command().define},
      {"POST", "/api/tree", "Grow a decision tree, and leave the model as it is", object, "Tree",
       database, slow, define_tree},
      {"POST", "/api/train", "Start to train", job, "Job", change, slow, train_command().define},
      {"POST", "/api/eval", "Start to measure how often the classifier is right", job, "Job",
       database, slow, eval_command().define},
      {"GET", "/api/jobs", "List the last jobs, without their results", jobs, "Job", database,
       instant},
      {"GET", "/api/jobs/{id}", "Get a job's progress or results", one_job, "Job", database, query},
      {"DELETE", "/api/jobs/{id}", "Cancel a job", cancel, "Job", database, instant},
      {"GET", "/api/info", "Show the labels, counts, settings and commonest terms", one_or_list,
       "Info", database, slow, info_command().define},
      {"GET", "/api/learners", "List the learners and their settings", list, "Learner", model,
       instant, define_learners},
      {"GET", "/api/health", "Tell whether the server is up, and up to date", health, "Health",
       open, instant},
      {"GET", "/api/openapi.json", "Get this description", description, "OpenApi", open, query},
  };
}

}  // namespace

const std::vector<Route>& routes() {
  static const std::vector<Route> all = all_routes();
  return all;
}

const Route& route_of(const Request& request) {
  static const Route page{.method = "GET",
                          .answer = Route::Answer::page,
                          .access = Route::Access::open,
                          .pace = Route::Pace::instant};
  const std::string_view method = request.method == "HEAD" ? "GET" : request.method;
  const std::string_view path = request.path();
  std::vector<std::string_view> others;
  for (const Route& route : routes()) {
    if (!route.is_at(path)) continue;
    if (route.method == method) return route;
    others.push_back(route.method);
  }
  if (others.empty()) {
    if (method == page.method) return page;
    throw Refusal::of_address();
  }
  const std::string allowed = fmt::to_string(fmt::join(others, ", "));
  throw Refusal(405, "this address takes " + allowed + ".", {{"Allow", allowed}});
}

const OwnKeys& add_own_keys(const Route& route, Command& command) {
  auto& own = command.value<OwnKeys>();
  if (route.answer == Route::Answer::job)
    command.flag("wait", "Answer only when the job has ended", own.waits);
  if (command.input != nullptr) {
    command.option("name", "NAME", "In the query: the body is a file of this name",
                   [&](const std::string& name) { own.upload_name = name; });
  }
  return own;
}

}  // namespace sang::server
