/** A tinted frame of a fixed shape, so that nothing jumps when its picture arrives, or if it never does. */
export const Picture = ({ image }: { image: string }) => (
  <div className="shop-picture" style={{ backgroundImage: image && `url(${JSON.stringify(image)})` }} />
);
