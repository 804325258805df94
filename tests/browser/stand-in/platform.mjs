export const Platform = { isMobile: navigator.maxTouchPoints > 0 };
