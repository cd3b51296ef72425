export interface Content {
  contentType: string;
  body: string | Buffer;
  /** The status of a body that tells of errors, as GraphQL's can even with 200. It is neither kept nor tagged. */
  failedWith?: number;
}
