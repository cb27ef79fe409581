rules:
  - type: pattern-rewrite
    things:
      X: {name: Red car, color: "#e5484d"}
      car: {kinds: [X, A, B, C, D, E, F, G, H, I, J, K, L, M], look: car, joined: true}
      out: {name: Exit, layer: floor}
    ground: road
    moves:
      drive:
        takes: both
        far: true
        help: Drive a car along its lane
        first:
          - $car $car _ -> _ $car $car
win: on.X.out == 1
goals: [Drive the red car out]
