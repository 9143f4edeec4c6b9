// What the server answers, as far as the page reads it. See also evaluation.d.ts.

interface Skip {
  input: string;
  cause: string;
}
interface List<T> {
  results: T[];
  notes: string[];
  skips: Skip[];
}
interface Health {
  version: string;
  read_only: boolean;
  database: boolean;
  updating: boolean;
}
interface Named {
  id: string;
  title: string;
}
interface WeightedTerm {
  term: string;
  weight: number;
}

interface DocumentPage {
  total: number;
  documents: (Named & { labels: string[] })[];
  labels: Record<string, number>;
  unlabeled: number;
}
interface StoredDocument extends Named {
  url: string | null;
  labels: string[];
  text: string;
  terms: WeightedTerm[];
}
interface KeptText extends Named {
  text: string;
}
interface Match extends Named {
  label: string | null;
  score: number;
  terms: string[];
}

interface Prediction {
  id: string;
  label: string | null;
  probability: number;
  unfamiliar: boolean;
  labels: { label: string; probability: number }[];
  assigned?: string[];
  explanation?: { for: WeightedTerm[]; against: WeightedTerm[] };
}

interface IndexReport {
  added: number;
  updated: number;
  unchanged: number;
  passed_over: number;
  notes: string[];
  skips: Skip[];
}
interface LabelReport {
  changed: number;
}

interface Finding extends Named {
  excerpt: string;
  labels: string[];
  suggestion?: string | null;
  probability?: number;
  group?: number;
  disagrees?: boolean;
}

interface Cluster {
  cluster: number;
  size: number;
  terms: string[];
  central: Named[];
  labeled: number;
  label: string | null;
  with_label: number;
}

interface Learner {
  name: string;
  summary: string;
  settings: { name: string; default: string; meaning: string }[];
}

interface Job {
  id: string | number;
  command: string;
  options: {
    learner?: string;
    predictions?: boolean;
    set?: Record<string, string>;
    no_tune?: boolean;
  };
  state: "waiting" | "running" | "done" | "failed" | "cancelled";
  progress: { stage: string; done: number; total: number } | null;
  error?: string;
  results?: Evaluation[];
  notes?: string[];
}

interface TreeNode {
  condition: { text: string; kind: "one_of" | "range" | "has" | "lacks"; column: string } | null;
  label: string;
  rows: number;
  errors: number;
  labels: Record<string, number>;
  children: number[];
}

/** So that tsc finds any that is untranslated. */
type Phrase = keyof typeof import("./app/vietnamese.js").vietnamese;
