/** The bounds that the HTTP layer sets. Each operation's own bounds are in its input schema. */
export const LIMITS = {
  urlLength: 8192,
  /** Above the longest name, so that an operation gives the more exact message. */
  pathSegmentLength: 300,
  headerBytes: 16_384,
  bodyBytes: 1_048_576,
  jsonDepth: 32,
  /** They, more than its bytes, make a body slow to read. */
  jsonValues: 50_000,
  /** A body above this size, or of unstated size, is a large upload. */
  largeUploadBytes: 65_536,
  largeUploads: 128,
  largeUploadsOfClient: 32,
  connections: 10_000,
  /** Longer than nginx keeps an idle connection to a replica, so that nginx is the one to close it. */
  idleSeconds: 72,
  /** Each time a request's work reaches this many rows, it counts as one more request. */
  rowsPerRequest: 100,
  /** So does each time that its reply, as sent, reaches this many bytes. */
  bytesPerRequest: 250_000,
  /** A request that costs more goes to the worker. A row is about 10 µs of work. */
  rowsOnEventLoop: 3000,
  /** Of one client and one kind: pictures, GraphQL, and so on. */
  workerTasks: 32,
  /** More than all of one client's lines together. */
  allWorkerTasks: 256,
  /** Less than nginx waits for a reply. */
  workerWaitSeconds: 25,
  workerSeconds: 60,
  workerMegabytes: 512,
  rateLimitClients: 10_000,
} as const;
