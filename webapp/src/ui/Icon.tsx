const paths = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  send: "M12 19V5M6 11l6-6 6 6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  clock: "M12 7v5l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  qrCode: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v1M14 20h1M19 19h1v1h-1z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  download: "M12 3v12M7 10l5 5 5-5M5 20h14",
  upload: "M12 15V3M7 8l5-5 5 5M5 20h14",
  shuffle: "M3 7h3c6 0 6 10 12 10h3M3 17h3c6 0 6-10 12-10h3M18 4l3 3-3 3M18 14l3 3-3 3",
  recall: "M9 14l-5-5 5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  takeBack: "M4 4v5h5M4.6 9A8.5 8.5 0 1 1 4 14M12.5 8v4.5l3 1.5",
  hint: "M9.5 21h5M9 17.5v-2.3a6.5 6.5 0 1 1 6 0v2.3z",
  challenge: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 3 0 0 0 6 0zM19 7l-3 7a3 3 0 0 0 6 0z",
  exchange: "M7 20V4M3 8l4-4 4 4M17 4v16M13 16l4 4 4-4",
  skip: "M5 5l10 7-10 7zM19 5v14",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  trophy: "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1.5 5 4 5M16 6h4c0 3-1.5 5-4 5M12 14v6M8 20h8",
  computer: "M5 8h14v11H5zM12 8V4M9.5 13v1M14.5 13v1M2 12v3M22 12v3",
  zoomIn: "M17 10a7 7 0 1 1-14 0 7 7 0 0 1 14 0zM15 15l6 6M7 10h6M10 7v6",
  zoomOut: "M17 10a7 7 0 1 1-14 0 7 7 0 0 1 14 0zM15 15l6 6M7 10h6",
  book: "M12 6C10 4.5 6 4 3 5v14c3-1 7-.5 9 1 2-1.5 6-2 9-1V5c-3-1-7-.5-9 1zM12 6v14",
  help: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 16.7v.1",
  board: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  sliders: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4v6M8 14v6",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
