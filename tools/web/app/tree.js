// Grows a decision tree, and draws it from the top, with branches that open.
import { post } from "./api.js";
import { div, fill, h } from "./dom.js";
import { number, t } from "./language.js";
import { button, empty, field, form, hint, hue, load, select, submit } from "./widgets.js";

const FIRST_TIPS = 7; // What fits across a wide window.

/** The nodes to show open at first: the fullest. @param {TreeNode[]} nodes */
function firstOpen(nodes) {
  const open = new Set();
  let tips = [nodes[0]];
  while (tips.length < FIRST_TIPS) {
    const [fullest] = tips
      .filter(({ children }) => children.length > 0)
      .sort((a, b) => b.rows - a.rows);
    if (!fullest) break;
    open.add(fullest);
    tips = [
      ...tips.filter((tip) => tip !== fullest),
      ...fullest.children.map((child) => nodes[child]),
    ];
  }
  return open;
}

/** @param {NonNullable<TreeNode["condition"]>} condition */
function test({ kind, column, text }) {
  if (kind === "has") return t("has “{term}”", { term: column });
  return kind === "lacks" ? t("lacks “{term}”", { term: column }) : text;
}

/** @param {TreeNode} node */
function summary({ label, rows, errors, labels }) {
  const shares = Object.entries(labels).map(([name, count]) =>
    h("span", { title: `${name}: ${number(count)}`, "--hue": hue(name), "--share": count }),
  );
  return h(
    "span",
    {},
    h("bdi", {}, label),
    h("span", { class: "shares" }, ...shares),
    h("small", {}, t("{done} of {n}", { done: rows - errors, n: rows })),
  );
}

/** @param {TreeNode[]} nodes */
function drawing(nodes) {
  const open = firstOpen(nodes);
  /** @type {(node: TreeNode) => HTMLElement} */
  function branch(node) {
    const item = h("li", {}, node.condition && h("span", { class: "test" }, test(node.condition)));
    if (node.children.length === 0) {
      item.append(div("node", summary(node)));
      return item;
    }
    const below = h("ul");
    const show = () => {
      box.ariaExpanded = String(open.has(node));
      fill(below, ...(open.has(node) ? node.children.map((child) => branch(nodes[child])) : []));
    };
    const toggle = () => {
      if (!open.delete(node)) open.add(node);
      show();
      box.scrollIntoView({ block: "nearest", inline: "center" });
    };
    const box = button(summary(node), toggle, { class: "node" });
    show();
    item.append(box, below);
    return item;
  }
  const figure = h("figure", { class: "scrolls tree" }, h("ul", {}, branch(nodes[0])));
  // On a phone the root would be out of sight.
  requestAnimationFrame(() =>
    figure.querySelector(".node")?.scrollIntoView({ block: "nearest", inline: "center" }),
  );
  return figure;
}

export function treeView() {
  const algorithm = select([
    ["c45", "C4.5"],
    ["cart", "CART"],
    ["id3", "ID3"],
    ["chaid", "CHAID"],
  ]);
  const output = div(
    "",
    empty(
      "evaluate",
      t("See the questions that part the labels"),
      t("A tree is grown on all the labeled documents. Your model stays as it is."),
    ),
  );
  const grow = async () => {
    /** @type {{nodes: TreeNode[]}} */
    const { nodes } = await post("tree", { set: { algorithm: algorithm.value } });
    const about = t(
      "{n} node{s}. Each shows its commonest label; choose one with a + to open it.",
      { n: nodes.length },
    );
    return [h("section", {}, hint(about), drawing(nodes))];
  };
  const start = () => output.ariaBusy || load(output, grow, t("Growing the tree…"));
  return div(
    "stack",
    form("row fields", start, field(t("Algorithm"), algorithm), submit(t("Grow a tree"))),
    output,
  );
}
