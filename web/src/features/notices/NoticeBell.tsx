export function NoticeBell(): null {
  return null;
}
