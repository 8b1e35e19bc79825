/** A digest of all the files. */
declare const RELEASE: string;
/** Each file of the site, with its subresource integrity. */
declare const FILES: Record<string, string>;
