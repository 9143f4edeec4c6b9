// Follows the server's background jobs.
import { get, remove } from "./api.js";
import { t } from "./language.js";

const POLL_MS = 250;

/** @param {Job} job */
export const isActive = ({ state }) => state === "waiting" || state === "running";

/** @param {Job} job */
export const cancel = ({ id }) => remove(`jobs/${id}`);

/**
 * @param {Job} job
 * @param {(job: Job) => void} [onProgress]
 * @returns {Promise<Job>} The job when it is done or cancelled. If it fails, so does this.
 */
export async function finished(job, onProgress) {
  for (;;) {
    job = await get(`jobs/${job.id}`);
    if (job.state === "failed") throw new Error(job.error ?? t("The job failed."));
    if (!isActive(job)) return job;
    onProgress?.(job);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
