/** Converts between the game's x and y and a picture's plane, in yards across and down from its top left corner. */
export class Frame {
  /** @param {import("./audit.js").Picture} picture */
  constructor({ northWest, southEast }) {
    this.corner = northWest;
    this.span = [southEast[0] - northWest[0], southEast[1] - northWest[1]];
    this.height = Math.abs(this.span[0]);
    this.width = Math.abs(this.span[1]);
  }

  /** @param {number[]} position */
  toPlane([x, y]) {
    const { corner, span, width, height } = this;
    return [((y - corner[1]) / span[1]) * width, ((x - corner[0]) / span[0]) * height];
  }

  /** @param {number[]} point */
  toGame([across, down]) {
    const { corner, span, width, height } = this;
    return [corner[0] + (down / height) * span[0], corner[1] + (across / width) * span[1]];
  }

  /** @param {number[]} position */
  holds(position) {
    const [across, down] = this.toPlane(position);
    return across >= 0 && across <= this.width && down >= 0 && down <= this.height;
  }
}
