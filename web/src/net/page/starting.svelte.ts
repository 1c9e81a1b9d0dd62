/** Whether something that the player asked for is waiting for Python to start. */
export const starting = $state({ awaited: false });
