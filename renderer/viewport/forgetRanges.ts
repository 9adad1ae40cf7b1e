/** For `onUpload`. three keeps the ranges of a buffer that it first uploads whole, and would send them all again. */
export function forgetRanges(this: { clearUpdateRanges(): void }): void {
  this.clearUpdateRanges();
}
