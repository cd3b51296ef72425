// Loaded into every measured server with `node --import`. It does nothing until the benchmark asks.
import { existsSync, readFileSync } from 'node:fs';

/** @returns {number} User and system time of all the process's threads. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const SCHEDULER = `/proc/self/task/${process.pid}/schedstat`;

/** @type {() => number} The event loop's own CPU time on Linux. Elsewhere it includes the worker's. */
const loopCpuMs = existsSync(SCHEDULER) ? () => Number.parseInt(readFileSync(SCHEDULER, 'latin1'), 10) / 1e6 : cpuMs;

let longestMs = 0;

/** @returns {void} */
function watchBlocks() {
  let last = { clock: performance.now(), cpu: loopCpuMs() };
  setInterval(() => {
    const now = { clock: performance.now(), cpu: loopCpuMs() };
    // The clock also runs while another program has the processor.
    longestMs = Math.max(longestMs, Math.min(now.clock - last.clock, now.cpu - last.cpu));
    last = now;
  }, 1);
}

const COMMANDS = {
  usage: () => ({
    cpuMs: cpuMs(),
    residentMb: process.memoryUsage.rss() / 2 ** 20,
    peakMb: process.resourceUsage().maxRSS / 2 ** 10,
  }),

  watch() {
    watchBlocks();
    return {};
  },

  /** The longest gap between the ticks of the watching timer since the last call. */
  block() {
    const blockMs = longestMs;
    longestMs = 0;
    return { blockMs };
  },
};

process.on('message', (/** @type {keyof typeof COMMANDS} */ command) => process.send?.(COMMANDS[command]()));
process.on('disconnect', () => process.exit());
