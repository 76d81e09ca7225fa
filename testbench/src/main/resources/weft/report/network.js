// The picture of a network on axes: its planes side by side, with each link coloured by its load.
'use strict';

// A view spans its planes with two axes, and may fold others away; the remaining axes number the planes.
function viewsOf(map) {
  const long = map.axes.map((axis, index) => index).filter(index => map.axes[index].nodes > 1);
  const name = index => map.axes[index].name;
  const inGroup = long.filter(index => 'ABC'.includes(name(index)));
  const between = long.filter(index => !inGroup.includes(index));
  const views = [];
  const addPlanes = (axes, folded, prefix) => axes.forEach((across, at) => {
    const downs = axes.length === 1 ? [undefined] : axes.slice(at + 1);
    downs.forEach(down => views.push({across, down, folded, name: prefix + [across, down].filter(a => a !== undefined).map(name).join('-')}));
  });
  if (inGroup.length > 0) {
    addPlanes(between, inGroup, 'groups, ');
  }
  addPlanes(long, [], 'planes ');
  const bypassed = map.bypass_per_mille ? views.filter(view => [view.across, view.down].every(axis => !inGroup.includes(axis))) : [];
  return [...views, ...bypassed.map(view => ({...view, bypass: true, name: 'bypass links, ' + view.name}))];
}

// The nodes of a view, each with its place in the picture and the busiest link that leaves it in each direction.
function layOut(map, view) {
  const side = axis => (axis === undefined ? 1 : map.axes[axis].nodes);
  const others = map.axes.map((axis, index) => index)
    .filter(axis => side(axis) > 1 && axis !== view.across && axis !== view.down && !view.folded.includes(axis));
  const planes = others.reduce((count, axis) => count * side(axis), 1);
  const [width, height] = [side(view.across) + 0.8, side(view.down) + 1];
  const columns = Math.min(planes, Math.max(1, Math.round(Math.sqrt(planes * 1.4 * height / width))));
  const spots = new Map();
  for (let node = 0; node * map.axes.length * 2 < map.per_mille.length; node++) {
    let rest = node;
    const at = map.axes.map(axis => {
      const coordinate = rest % axis.nodes;
      rest = Math.floor(rest / axis.nodes);
      return coordinate;
    });
    const plane = others.reduceRight((index, axis) => index * side(axis) + at[axis], 0);
    const x = plane % columns * width + at[view.across];
    const y = Math.floor(plane / columns) * height + (at[view.down] || 0);
    if (!spots.has(`${x},${y}`)) {
      const shown = map.axes.map((axis, index) => `${axis.name}=${at[index]}`);
      const whole = view.folded.length + map.folded.length === 0;
      spots.set(`${x},${y}`, {
        x, y, loads: [-1, -1, -1, -1],
        name: (whole ? `${map.concentration ? 'router' : 'node'} ${node}: ` : '') + shown.filter((text, axis) => !view.folded.includes(axis)).join(' '),
        caption: at[view.across] === 0 && !at[view.down] ? others.map(axis => shown[axis]).join(' ') : '',
      });
    }
    const loads = spots.get(`${x},${y}`).loads;
    [view.across, view.down].forEach((axis, which) => [0, 1].forEach(way => {
      if (axis !== undefined) {
        loads[2 * which + way] = Math.max(loads[2 * which + way], map.per_mille[(node * map.axes.length + axis) * 2 + way]);
      }
    }));
  }
  return {spots: [...spots.values()], planes, width: columns * width - 0.4, height: Math.ceil(planes / columns) * height};
}

const loadScale = busiest => ({
  seriesIndex: 0, min: 0, max: busiest, right: 0, top: 'middle', itemHeight: 200, itemWidth: 12, precision: 3,
  text: [load(busiest), '0'], inRange: {color: ['#dde3ea', '#fbd45c', '#f08a24', '#c8283c', '#4b0f4f']},
});

// A bypass link is drawn as a stub along its axis, like any other.
function drawNetwork(whole, view) {
  const map = view.bypass ? {...whole, per_mille: whole.bypass_per_mille} : whole;
  const {spots, planes, width, height} = layOut(map, view);
  const box = document.getElementById('network');
  const scale = Math.min((box.clientWidth - 70) / width, (box.clientHeight - 10) / height, 110);
  const ways = [[0.5, 0], [-0.5, 0], [0, 0.5], [0, -0.5]];
  const links = spots.flatMap(spot => spot.loads.flatMap((perMille, way) => (perMille < 0 ? [] : [{
    coords: [[spot.x, spot.y], [spot.x + ways[way][0], spot.y + ways[way][1]]],
    value: perMille / 1000,
    text: `${spot.name}\n${map.axes[way < 2 ? view.across : view.down].name}${way % 2 ? '-' : '+'}: ${load(perMille / 1000)} flits/cycle`,
  }])));
  const busiest = map.per_mille.reduce((most, perMille) => Math.max(most, perMille), 1) / 1000;
  const folded = [...view.folded.map(axis => map.axes[axis].name), ...map.folded];
  document.getElementById('network-note').textContent = `Flits a cycle that leave the nearer ${map.concentration ? 'router' : 'node'}`
    + (folded.length ? `; the busiest link over ${folded.join(', ')}.` : '.')
    + (map.concentration ? ` Each router has ${map.concentration} nodes.` : '');
  draw('network', {
    grid: {left: (box.clientWidth - 70 - width * scale) / 2, top: (box.clientHeight - height * scale) / 2, width: width * scale, height: height * scale},
    tooltip: {formatter: item => item.data.text},
    xAxis: {show: false, min: -0.7, max: width - 0.7},
    yAxis: {show: false, inverse: true, min: -1, max: height - 1},
    visualMap: loadScale(busiest),
    series: [
      {type: 'lines', coordinateSystem: 'cartesian2d', data: links, progressive: 0, lineStyle: {width: Math.max(1, Math.min(7, scale / 6)), opacity: 1}},
      {
        id: 'routers', type: 'scatter', progressive: 0, symbolSize: scale < 8 ? 0 : Math.min(12, scale / 4), itemStyle: {color: '#39434f', opacity: 1}, z: 5,
        data: spots.map(spot => ({value: [spot.x, spot.y], text: spot.name})),
      },
      {
        type: 'scatter', symbolSize: 0, silent: true,
        label: {show: planes <= 32, position: 'right', distance: 0, fontSize: planes > 8 ? 8 : 11, color: '#5a6572', formatter: item => item.data.text},
        data: spots.filter(spot => spot.caption).map(spot => ({value: [spot.x - 0.5, spot.y - 0.72], text: spot.caption})),
      },
    ],
  });
}
