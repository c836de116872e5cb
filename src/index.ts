export {
  addPlayer,
  applyMondayBonus,
  createScoreBoard,
  removePlayer,
  updateScore,
  type ScoreBoard,
} from './domain/scores/scoreBoard.ts';
export {
  calculateCheeseCubeCoverage,
  calculateDoughRequirement,
  calculateLeftOverSlices,
  calculateSauceRequirement,
} from './domain/pizza/formulas.ts';
