import { Canvas } from '@react-three/fiber';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Player, Solid, World } from './components.jsx';
import { Level } from './level.jsx';

const START = { x: 0, y: 0, z: 4 };
const TUNING = { walkSpeed: 5, radius: 0.4 };

function App() {
  const [isPlaying, setPlaying] = useState(true);
  return (
    <>
      <Canvas camera={{ fov: 70 }}>
        <hemisphereLight args={['white', 'slategray', 1.5]} />
        <directionalLight position={[3, 8, 5]} intensity={2} />
        {isPlaying && (
          <World>
            <Solid>
              <Level />
            </Solid>
            <Player feet={START} tuning={TUNING} />
          </World>
        )}
      </Canvas>
      <header>
        <button onClick={() => setPlaying(!isPlaying)}>{isPlaying ? 'Leave' : 'Play'}</button>
        {isPlaying && ' Click to look around. WASD walks, and Space jumps.'}
      </header>
    </>
  );
}

createRoot(/** @type {HTMLElement} */ (document.getElementById('root'))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
