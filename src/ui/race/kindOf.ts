/** Picks the messages that are worded one way for a timed race, and another for a lesson. */
export function kindOf({ isLesson }: { readonly isLesson: boolean }): 'timed' | 'lesson' {
  return isLesson ? 'lesson' : 'timed';
}
