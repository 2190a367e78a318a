mod drawing;
mod playing;
