/** Finds the content of a share link, which may also be given alone. */
export const packedLink = /(?:^|#\/bots\/shared\/)(\d+\.[\w-]{16,})$/;
