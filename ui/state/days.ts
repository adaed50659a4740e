/** When the player's day ends, which only the page knows. */
export function tonight(): number {
  return new Date().setHours(23, 59, 59, 999);
}
