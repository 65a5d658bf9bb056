// Small, because WebGL runs in software wherever there is no graphics card.
export const desk = { viewport: { width: 760, height: 560 } };

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const onItsSide = ({ width, height }) => ({ width: height, height: width });
