// Loaded into every measured server with `node --import`. It does nothing until the benchmark asks.

/** @returns {number} User and system time of all the process's threads. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

let longestMs = 0;

/** @returns {void} */
function watchBlocks() {
  let last = { clock: performance.now(), cpu: cpuMs() };
  setInterval(() => {
    const now = { clock: performance.now(), cpu: cpuMs() };
    // The clock also runs while another program has the processor, and CPU time also counts our other threads.
    longestMs = Math.max(longestMs, Math.min(now.clock - last.clock, now.cpu - last.cpu));
    last = now;
  }, 1);
}

const COMMANDS = {
  usage: () => ({ cpuMs: cpuMs(), residentMb: process.memoryUsage.rss() / 2 ** 20 }),

  retained() {
    globalThis.gc?.();
    const { heapUsed, external } = process.memoryUsage();
    return { retainedMb: (heapUsed + external) / 2 ** 20 };
  },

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
