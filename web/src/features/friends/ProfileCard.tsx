export function ProfileCard(): null {
  return null;
}
