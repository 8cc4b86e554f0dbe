export function FriendsToday(): null {
  return null;
}
