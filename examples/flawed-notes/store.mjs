export const notes = new Map();
export const sessions = new Map();

export function userOf(authorization) {
  return sessions.get(authorization);
}
