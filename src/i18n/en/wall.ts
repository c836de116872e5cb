export const wall = {
  leave: 'Back to the score board',
  fullScreen: 'Full screen',
};
