const isMobile = navigator.maxTouchPoints > 0;

export const Platform = { isMobile, isPhone: isMobile && window.innerWidth < 600 };
