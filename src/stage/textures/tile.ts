export type Draw = (context: CanvasRenderingContext2D, width: number, height: number) => void;

export interface Tile {
  key: string;
  width: number;
  height: number;
  draw: Draw;
}
