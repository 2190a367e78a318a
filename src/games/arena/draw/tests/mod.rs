mod drawing;
mod leaders;
mod playing;
