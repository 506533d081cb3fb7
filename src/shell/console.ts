import eruda from 'eruda';

export const openConsole = () => eruda.init();
