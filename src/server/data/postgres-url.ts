export function isPostgresUrl(fileOrUrl: string): boolean {
  return /^postgres(ql)?:\/\//.test(fileOrUrl);
}
