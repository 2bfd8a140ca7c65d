room: {size: [3, 4]}
user: {}
