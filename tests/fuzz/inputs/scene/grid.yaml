grid: {map: ../map/corner.map, cell: 1, height: 2, colour: "#888888"}
