export type GameName = 'boom' | 'kaboom' | 'countdown';
