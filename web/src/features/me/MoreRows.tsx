export function MoreRows(): null {
  return null;
}
