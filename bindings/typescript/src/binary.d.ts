/** The compiled module. pack.sh writes binary.js, so that loading needs no file and no request. */
export declare const base64: string;
